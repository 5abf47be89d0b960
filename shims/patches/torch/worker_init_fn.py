import shims
from shims.support.pickling.hook import send_workers_by_value
from shims.tables import Edits


@shims.patch(
    "torch-worker-init-fn",
    framework="torch",
    versions=">=1.7",
    symptoms=[
        "Can't pickle local object",
        "Can't get local object",
        "Can't pickle <function <lambda>",
        "h5py objects cannot be pickled",
        "pickle 'Environment' object",
        "Can't get attribute ... on <module '__mp_main__'",
    ],
    cause="Under the spawn and forkserver start methods (Windows, macOS, and Linux from Python 3.14) a "
    "DataLoader pickles its dataset, `collate_fn` and `worker_init_fn` for each worker. Pickle sends "
    "functions and classes by name, and the worker cannot look up a lambda or a local one.",
    change="When plain pickle fails, lambdas, local functions and classes, and those defined under the main "
    "guard or in a notebook are sent by value. The current values of the globals that your code reads go "
    "with them, so that workers give what forked ones give. An open h5py or lmdb handle is opened "
    "anew in the worker, an HDF5 file only for reading. An object that cannot be sent is named, with "
    "the variable that holds it. A loader that pickles is sent as before.",
    limits="The globals of Python and of the libraries that shims patches are not sent. For a global that cannot "
    "be pickled, such as a lock, a worker uses the one that its own import made, and fails if the two differ. "
    "Tensors that are sent move to shared memory, as "
    "they always do under spawn. A batch cannot hold instances of a local class, under fork either. "
    "Definitions under the main guard are found in scripts of up to 10 MB.",
    before="AttributeError: Can't pickle local object 'train.<locals>.worker_init_fn'",
    after="The workers start, and give the batches that they give under fork.",
    reference="`_MultiProcessingDataLoaderIter` in `torch/utils/data/dataloader.py`",
)
def worker_init_fn(torch: object, edits: Edits) -> None:
    """Lambdas, local functions and local classes reach spawned DataLoader workers."""
    send_workers_by_value(edits, ("torch.utils.data.",))
