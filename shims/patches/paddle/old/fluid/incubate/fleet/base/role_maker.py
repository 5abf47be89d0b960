"""A process's part in a fleet. Here it is the only worker."""

from typing import Any, List

from ...._operators import refuse
from ....dygraph.parallel import ParallelEnv, require_one_process


class RoleMakerBase:
    def generate_role(self) -> None:
        require_one_process("fleet")

    def is_worker(self) -> bool:
        return True

    def is_first_worker(self) -> bool:
        return True

    def is_server(self) -> bool:
        return False

    def worker_index(self) -> int:
        return 0

    def worker_num(self) -> int:
        return 1

    def get_trainer_endpoints(self) -> List[str]:
        return ParallelEnv().trainer_endpoints


class PaddleCloudRoleMaker(RoleMakerBase):
    def __init__(self, is_collective: bool = False) -> None:
        if not is_collective:
            refuse("a fleet with parameter servers", "their operators are gone")


class UserDefinedCollectiveRoleMaker(RoleMakerBase):
    def __init__(self, current_id: int = 0, worker_endpoints: Any = None) -> None:
        if len(worker_endpoints) != 1:
            refuse("a fleet of several workers", "their gradients would not be added up")
