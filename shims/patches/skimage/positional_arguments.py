from shims.tables import Positional, table

TRANSFORMS = {
    "AffineTransform": "matrix scale rotation shear translation",
    "EuclideanTransform": "matrix rotation translation",
    "SimilarityTransform": "matrix scale rotation translation",
}

table(
    "skimage-positional-arguments",
    "skimage",
    [
        Positional(
            "skimage._shared.filters:gaussian",
            "image sigma out mode cval multichannel preserve_range truncate",
            "0.25",
            public="skimage.filters.gaussian",
        ),
        *[
            Positional(
                f"skimage.transform._geometric:{name}.__init__",
                order,
                "0.26",
                public=f"skimage.transform.{name}",
            )
            for name, order in TRANSFORMS.items()
        ],
    ],
    summary="`gaussian` and the transforms take their options by position",
    cause="scikit-image made them keyword-only.",
)
