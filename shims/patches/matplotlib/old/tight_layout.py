"""What `matplotlib.tight_layout` had beyond its private successor."""

from typing import Any


def get_renderer(fig: Any) -> Any:
    return fig._get_renderer()
