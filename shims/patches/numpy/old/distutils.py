"""What packages imported from `numpy.distutils` at run time. The build system itself is not restored."""

from typing import List

import numpy as np

from shims.tables import placeholder

get_info = placeholder(
    "numpy.distutils.system_info.get_info", "numpy.show_config(mode='dicts') names the BLAS"
)


def get_numpy_include_dirs() -> List[str]:
    return [np.get_include()]
