"""Labels, regions and small objects."""

import math
from typing import Any

import shims
from shims.patches.skimage.old_keywords import neighbors
from shims.tables import Call, Edits, Meaning, called_by_old_code, table


def keep_exact_size(call: Call, *args: Any, **kwargs: Any) -> Any:
    keyword = "min_size" if call.name == "remove_small_objects" else "area_threshold"
    options = {**dict(zip(("ar", keyword, "connectivity"), args)), **kwargs}
    if "max_size" in options or len(args) > 3:
        return call(*args, **kwargs)
    call.fired(f"skimage.morphology.{call.name} kept those of exactly the given size")
    given = options.pop("min_size" if "min_size" in options else keyword, 64)
    return call(options.pop("ar"), max_size=math.ceil(given) - 1, **options)


table(
    "skimage-small-objects",
    "skimage",
    [
        Meaning(f"skimage.morphology.misc:{name}", keep_exact_size, public=f"skimage.morphology.{name}")
        for name in ("remove_small_holes", "remove_small_objects")
    ],
    changed="0.26",
    summary="`remove_small_objects` and `remove_small_holes` keep those of exactly the given size",
)


def count_areas(module: Any, edits: Edits) -> None:
    import numpy as np

    def counted(original: Any) -> property:
        def area(region: Any) -> Any:
            value = original.__get__(region)
            if region._pixel_area != 1 or not called_by_old_code("skimage"):
                return value
            edits.fired("a region's area as an integer")
            return np.int64(value)

        return property(area, doc=original.__doc__)

    regions = module.RegionProperties
    for name in ("area", "area_bbox", "area_convex", "area_filled"):
        edits.set(regions, name, counted(vars(regions)[name]))


@shims.patch(
    "skimage-region-areas", "skimage", kind="period", changed="0.20", apis=["skimage.measure.regionprops"]
)
def region_areas(skimage: Any, edits: Edits) -> None:
    """A region's areas are integers."""
    edits.on_import("skimage.measure._regionprops", count_areas)


def label(call: Call, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 2:
        return call(*args, **kwargs)
    call.fired("skimage.measure.label took its second argument for neighbors")
    options = dict(zip(("neighbors", "background", "return_num", "connectivity"), args[1:]))
    return neighbors(call, args[0], **options, **kwargs)


table(
    "skimage-label-neighbors",
    "skimage",
    [Meaning("skimage.measure._label:label", label, public="skimage.measure.label")],
    changed="0.18",
    summary="The second argument of `label` is the number of neighbours, not the background",
)


def regionprops(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.skimage.old.regions import in_xy

    regions = call(*args, **kwargs)
    if kwargs.get("coordinates") is not None:
        return regions
    call.fired("skimage.measure.regionprops(coordinates='xy')")
    return in_xy(regions)


table(
    "skimage-region-xy",
    "skimage",
    [Meaning("skimage.measure._regionprops:regionprops", regionprops, public="skimage.measure.regionprops")],
    changed="0.16",
    summary="`regionprops` measures `orientation` and moments in x and y",
)
