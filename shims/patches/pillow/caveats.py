from shims.tables import caveat

caveat(
    "PIL",
    "8.0",
    summary="Ellipses and arcs are drawn by another algorithm, so pixels on their edges differ",
    advice="Where masks must match to the pixel, draw them once with the old Pillow and save them.",
    apis=["PIL.ImageDraw.ImageDraw.ellipse", "PIL.ImageDraw.ImageDraw.arc"],
)
caveat(
    "PIL",
    "9.0",
    summary="The wheels read and write JPEG with another library, so decoded pixels differ a little",
    advice="Turn on `pillow-jpeg-decoding`, which is slower and nearly exact. Or decode "
    "the images once with the old Pillow and save them as PNG.",
)
caveat(
    "PIL",
    "9.0",
    summary="GIF frames after the first are RGB or RGBA, where they were palette indices",
    advice="Convert each frame to the mode that you need.",
    apis=["PIL.ImageSequence.Iterator"],
)
caveat(
    "PIL",
    "9.1",
    summary="`getpalette` returns only the colours in the palette, where it always returned 256",
    advice="Pad the list to 768 numbers.",
    apis=["PIL.Image.Image.getpalette"],
)
