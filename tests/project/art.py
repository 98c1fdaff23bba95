"""The PNG files in data/art show what their SVG sources do. `./dev art` makes them again."""

import io
import pathlib
import subprocess
import unittest

from PIL import Image, ImageChops

ART = pathlib.Path(__file__).resolve().parents[2] / "data" / "art"


def premultiplied(file):
    with Image.open(file) as image:
        return image.convert("RGBA").convert("RGBa")


class Art(unittest.TestCase):
    def test_each_png_follows_its_svg(self):
        pictures = sorted(ART.glob("*.png"))
        self.assertTrue(pictures)
        for path in pictures:
            with self.subTest(path.name):
                drawn = subprocess.check_output(["rsvg-convert", path.with_suffix(".svg")])
                stored, fresh = premultiplied(path), premultiplied(io.BytesIO(drawn))
                self.assertEqual(stored.size, fresh.size)
                # Versions of the rasteriser smooth edges a little differently.
                worst = max(high for _, high in ImageChops.difference(stored, fresh).getextrema())
                self.assertLess(worst, 64)


if __name__ == "__main__":
    unittest.main()
