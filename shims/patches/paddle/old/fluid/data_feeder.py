from typing import Any, Callable, Iterator, Optional

from paddle.base import data_feeder

from ._exports import fall_back_on
from ._operators import refuse


class DataFeeder(data_feeder.DataFeeder):
    def decorate_reader(
        self, reader: Any, multi_devices: bool, num_places: Optional[int] = None, drop_last: bool = True
    ) -> Callable[[], Iterator[Any]]:
        def feeds() -> Iterator[Any]:
            for batch in reader():
                yield list(self.feed_parallel([batch], num_places)) if multi_devices else self.feed(batch)

        return feeds

    def feed_parallel(self, iterable: Any, num_places: Optional[int] = None) -> Iterator[Any]:
        if self._get_number_of_places_(num_places) > 1:
            refuse("feeding several devices", "one process now drives one device")
        return map(self.feed, iterable)


fall_back_on(__name__, data_feeder)
