import pytest

from tests.harness import Stack

WRITE = """
    import numpy
    from matplotlib.cbook import get_sample_data
    from PIL import Image

    photo = Image.open(get_sample_data("grace_hopper.jpg")).crop((150, 100, 251, 189))
    flags = Image.fromarray(numpy.random.RandomState(0).choice([0, 255], (9, 11, 3)).astype("uint8"))
    pictures = {"photo": photo, "flags": flags.resize((53, 39), Image.NEAREST)}
    for name, picture in pictures.items():
        for kind, options in dict(plain={}, progressive={"progressive": True}, wide={"subsampling": 1}).items():
            picture.save(f"{name}-{kind}.jpg", **options)
            numpy.save(f"{name}-{kind}.jpg", numpy.array(Image.open(f"{name}-{kind}.jpg")))
"""
COMPARE = """
    import glob, json, numpy
    from PIL import Image

    names = sorted(glob.glob("*.jpg"), key=lambda name: "wide" in name)
    gaps = [abs(numpy.load(name + ".npy").astype(int) - Image.open(name)) for name in names]
    print(json.dumps([[int(gap.max()), (gap > 0).mean()] for gap in gaps]))
"""
ON = {"SHIMS_ENABLE": "pillow-jpeg-decoding"}


@pytest.mark.stack("today-science")
def test_the_pixels_of_pillow_8(stack):
    Stack("y2021", stack.folder).run(WRITE, shims=False).ok()
    assert all(largest > 5 and share > 0.1 for largest, share in stack.run(COMPARE).value)
    gaps = stack.run(COMPARE, env=ON).value
    assert len(gaps) == 6 and all(largest <= 2 and share < 0.01 for largest, share in gaps[:4]), gaps
    assert all(largest <= 4 and share < 0.1 for largest, share in gaps[4:]), gaps


@pytest.mark.stack("today-science")
def test_other_files_and_drafts_are_left_alone(stack):
    script = """
        import io, json, zlib
        from PIL import Image

        def opened(mode, cut=None, **options):
            file = io.BytesIO()
            noise = Image.frombytes("RGB", (40, 40), bytes(at * at % 251 for at in range(4800)))
            noise.convert(mode).save(file, "JPEG", **options)
            return Image.open(io.BytesIO(file.getvalue()[:cut]))

        draft = opened("RGB")
        draft.draft(None, (20, 20))
        images = draft, opened("L"), opened("CMYK"), opened("RGB", subsampling=0)
        try:
            opened("RGB", cut=-200).load()
        except OSError as error:
            print(json.dumps([str(error), [zlib.crc32(image.tobytes()) for image in images]]))
    """
    assert stack.run(script, env=ON).value == stack.run(script, shims=False).value
