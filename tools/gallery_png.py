"""Writes the small PNG files of the gallery, with nothing but NumPy."""
import struct
import zlib

import numpy as np


def shrink(pixels, factor):
    """Averages squares of factor × factor pixels."""
    height, width = pixels.shape[0] // factor, pixels.shape[1] // factor
    return pixels[:height * factor, :width * factor].reshape(height, factor, width, factor, -1).mean(axis=(1, 3))


def write_png(path, pixels):
    """`pixels` is height × width × 3 or 4, from 0 to 255."""
    pixels = np.clip(np.rint(pixels), 0, 255).astype(np.uint8)
    height, width, channels = pixels.shape
    # Filter 1 stores each pixel's difference from its left neighbour, which suits gradients.
    differences = np.diff(pixels, axis=1, prepend=np.uint8(0)).reshape(height, -1)
    rows = np.insert(differences, 0, 1, axis=1)
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2 if channels == 3 else 6, 0, 0, 0)),
              (b"IDAT", zlib.compress(rows.tobytes(), 9)), (b"IEND", b"")]
    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        for kind, body in chunks:
            file.write(struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body)))
