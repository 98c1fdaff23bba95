"""Compares `playfield-tool render` with Tiled's tmxrasterizer.

Usage: peer.py TOOL [unittest's arguments]. RANDOM_MAPS sets how many random maps are tried.
"""
import itertools
import json
import os
import pathlib
import random
import shutil
import subprocess
import sys
import tempfile
import unittest

import numpy
from PIL import Image

CORPUS = pathlib.Path(__file__).resolve().parents[3] / 'shared' / 'corpus'
LEFT_OUT = (
    # They use features that are newer than the tmxrasterizer of Debian 12.
    'forest/forest.tmx', 'tiled_object_capsule.tmx',
    # It misses in JSON that the image repeats. The same map is compared as TMX.
    'all_layer_types/map.json',
)
RANDOM_MAPS = int(os.environ.get('RANDOM_MAPS', 48))
FLIPS = [flags << 29 for flags in range(8)]


def pixels_off(ours, theirs, levels):
    """Marks the pixels in which some channel differs by more than that."""
    difference = numpy.abs(ours - theirs)
    # Storing a colour without its alpha magnifies the rounding of a faint pixel.
    weight = numpy.maximum(ours[..., 3:], theirs[..., 3:]) / 255
    return (difference[..., :3] * weight > levels).any(axis=2) | (difference[..., 3] > levels)


class RandomMap:
    """A map in Tiled's JSON, with its art, that mixes what the format has to offer."""

    def __init__(self, folder, seed):
        self.folder = folder
        self.random = random.Random(seed)
        self.noise = numpy.random.default_rng(seed)
        self.images = 0
        self.gids = []
        pick, between = self.random.choice, self.random.randint
        orientation = ['orthogonal', 'isometric', 'staggered', 'hexagonal'][seed % 4]
        self.map = {
            'type': 'map', 'version': '1.8', 'orientation': orientation,
            'renderorder': pick(['right-down', 'right-up', 'left-down', 'left-up']),
            'width': between(2, 14), 'height': between(2, 14), 'infinite': pick([0, 0, 1]) == 1,
            'tilewidth': pick([16, 32, between(6, 33)]), 'tileheight': pick([16, between(6, 33)]),
            'staggeraxis': pick('xy'), 'staggerindex': pick(['odd', 'even']),
            'hexsidelength': between(0, 6), 'tilesets': [],
        }
        self.flips = FLIPS
        self.reach = range(-5, 3), range(-5, 3)
        self.avoid_faults_of_tiled()
        for _ in range(between(1, 3)):
            self.add_tileset()
        self.map['layers'] = [self.tile_layer()] + [self.layer() for _ in range(between(0, 3))]

    def avoid_faults_of_tiled(self):
        """Leaves out what tmxrasterizer 1.8 draws wrongly, and Playfield does not copy."""
        if self.map['staggeraxis'] == 'x':
            # With an odd side, its columns drift off the grid.
            self.map['hexsidelength'] &= ~1
        if self.map['orientation'] == 'isometric':
            # With an odd width, its rounding depends on the first cell that it happens to draw.
            self.map['tilewidth'] &= ~1
            # It blurs a flipped tile that falls between pixels.
            self.flips = [0] if self.map['tileheight'] % 2 else FLIPS
            # It cuts off the sides of most infinite maps.
            self.reach = range(1, 3), range(-1, 1)

    def image(self, width, height):
        """Blotches of colour, of which some are clear, faint or magenta."""
        pixels = self.noise.integers(0, 256, (height // 3 + 1, width // 3 + 1, 4), numpy.uint8)
        pixels[..., 3] = self.noise.choice([0, 160, 255, 255, 255], pixels.shape[:2])
        pixels[self.noise.random(pixels.shape[:2]) < 0.1] = (255, 0, 255, 255)
        self.images += 1
        name = f'{self.images}.png'
        pixels = pixels.repeat(3, 0).repeat(3, 1)[:height, :width]
        Image.fromarray(pixels).save(self.folder / name)
        return {'image': name, 'imagewidth': width, 'imageheight': height}

    def sometimes(self, **choices):
        return {key: value for key, value in choices.items() if self.random.random() < 0.3}

    def add_tileset(self):
        between = self.random.randint
        width, height = self.random.choice([
            (self.map['tilewidth'], self.map['tileheight']), (between(4, 50), between(4, 50))])
        first = max(self.gids, default=0) + between(1, 3)
        tileset = {'name': str(first), 'firstgid': first, 'tilewidth': width, 'tileheight': height}
        tileset |= self.sometimes(tileoffset={'x': between(-9, 9), 'y': between(-9, 9)})
        if self.random.random() < 0.3:
            ids = [0, 2, 5]
            tileset['tiles'] = [{'id': id} | self.image(between(4, 50), between(4, 50))
                                for id in ids]
        else:
            ids = range(6)
            margin, spacing = between(0, 2), between(0, 2)
            tileset |= {'margin': margin, 'spacing': spacing, 'columns': 3, 'tilecount': 6}
            tileset |= self.image(margin + 3 * (width + spacing), margin + 2 * (height + spacing))
            tileset |= self.sometimes(transparentcolor='#ff00ff', tiles=[{'id': 1, 'animation': [
                {'tileid': 3, 'duration': 100}, {'tileid': 4, 'duration': 100}]}])
        self.gids += [first + id for id in ids]
        self.map['tilesets'].append(tileset)

    def common(self, kind):
        between = self.random.randint
        return {'type': kind, 'name': kind, 'visible': self.random.random() < 0.9, 'opacity': 1,
                'x': 0, 'y': 0} | self.sometimes(
            offsetx=between(-20, 20), offsety=between(-20, 20), opacity=between(30, 99) / 100,
            tintcolor=f'#{self.random.getrandbits(24):06x}')

    def cells(self, count):
        flips = self.random.choice([[0], self.flips])
        return [self.random.choice(self.gids) | self.random.choice(flips)
                if self.random.random() < 0.6 else 0 for _ in range(count)]

    def tile_layer(self):
        width, height = self.map['width'], self.map['height']
        layer = self.common('tilelayer') | {'width': width, 'height': height}
        if not self.map['infinite']:
            return layer | {'data': self.cells(width * height)}
        places = self.random.sample(list(itertools.product(*self.reach)), 3)
        return layer | {'chunks': [
            {'x': 8 * x, 'y': 8 * y, 'width': 8, 'height': 8, 'data': self.cells(64)}
            for x, y in places]}

    def layer(self):
        kind = self.random.random()
        if kind < 0.2:
            return self.common('group') | {'layers': [self.layer(), self.layer()]}
        if kind < 0.5:
            size = self.random.randint(5, 200), self.random.randint(5, 200)
            return self.common('imagelayer') | self.image(*size) | self.sometimes(
                repeatx=True, repeaty=True, transparentcolor='#ff00ff')
        return self.tile_layer()

    def keep_only_tile_objects(self):
        """Their art is four plain quarters, which look alike however they are resampled."""
        between, pick = self.random.randint, self.random.choice
        quarters = self.noise.integers(0, 256, (2, 2, 3), numpy.uint8)
        Image.fromarray(quarters.repeat(20, 0).repeat(30, 1)).save(self.folder / 'object.png')
        self.map |= {'infinite': False, 'width': 30, 'height': 30, 'tilesets': [{
            'name': 'objects', 'firstgid': 1, 'tilewidth': 60, 'tileheight': 40,
            'tiles': [{'id': 0, 'image': 'object.png', 'imagewidth': 60, 'imageheight': 40}],
            'objectalignment': pick(['unspecified', 'topleft', 'center', 'bottomright']),
        } | self.sometimes(tileoffset={'x': 14, 'y': -20})]}
        objects = [{'id': id, 'gid': 1 | pick(FLIPS) & 0xc0000000, 'visible': True,
                    'x': between(0, 300), 'y': between(0, 300)} | self.sometimes(
                        rotation=pick([90, 180, between(-180, 180)])) | pick([
                            {'width': 60, 'height': 40},
                            {'width': between(30, 120), 'height': between(30, 120)}])
                   for id in range(1, 9)]
        self.map['layers'] = [self.common('objectgroup') | {
            'objects': objects, 'draworder': pick(['topdown', 'index'])}]

    def save(self):
        path = self.folder / 'map.json'
        path.write_text(json.dumps(self.map))
        # Tiled 1.8 reads whether an image repeats only from TMX.
        subprocess.run([TOOL, 'convert', path, path.with_suffix('.tmx')], check=True)
        return path.with_suffix('.tmx')


@unittest.skipUnless(shutil.which('tmxrasterizer'), 'tmxrasterizer is not installed')
class PeerTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def draw_both(self, level, options=(), their_options=()):
        environment = os.environ | {'QT_QPA_PLATFORM': 'offscreen',
                                    'XDG_RUNTIME_DIR': str(self.folder)}
        pictures = []
        for command in [TOOL, 'render'], ['tmxrasterizer', *their_options]:
            out = self.folder / 'out.png'
            subprocess.run([*command, *options, level, out], check=True, env=environment,
                           capture_output=True)
            with Image.open(out) as picture:
                pictures.append(numpy.asarray(picture.convert('RGBA'), numpy.int16))
        self.assertEqual(pictures[0].shape, pictures[1].shape)
        return pictures

    def corpus(self):
        if not CORPUS.is_dir():
            self.skipTest('there is no corpus')
        names = (CORPUS / 'renders.txt').read_text().split()
        return [CORPUS / name for name in names if not name.endswith(LEFT_OUT)]

    def test_tile_and_image_layers_of_the_corpus(self):
        for level in self.corpus():
            with self.subTest(level=str(level.relative_to(CORPUS))):
                info = json.loads(subprocess.check_output([TOOL, 'info', '--json', level]))
                hidden = [f'--hide-layer={layer["name"]}' for layer in info['layers']
                          if layer['type'] == 'objectgroup']
                self.assertLessEqual(pixels_off(*self.draw_both(level, hidden), 3).mean(), 0.001)

    def test_tile_objects(self):
        for seed in range(RANDOM_MAPS // 3):
            with self.subTest(seed=seed):
                level = RandomMap(self.folder, seed)
                level.keep_only_tile_objects()
                ours, theirs = self.draw_both(level.save())
                # Edges are sampled differently, but what is out of place leaves a wide mark.
                off = pixels_off(ours, theirs, 6)
                patches = numpy.lib.stride_tricks.sliding_window_view(off, (4, 4)).all(axis=(2, 3))
                self.assertLessEqual(patches.sum(), 10)

    def test_random_maps(self):
        for seed in range(RANDOM_MAPS):
            with self.subTest(seed=seed):
                level = RandomMap(self.folder, seed).save()
                self.assertLessEqual(pixels_off(*self.draw_both(level), 3).mean(), 0.001)

    def test_scales(self):
        for seed, scale in enumerate([2, 3, 0.5, 1.37, 4, 0.3]):
            with self.subTest(scale=scale):
                level = RandomMap(self.folder, 4 * seed).save()
                ours, theirs = self.draw_both(level, [f'--scale={scale}'], ['--no-smoothing'])
                if scale == int(scale):
                    self.assertLessEqual(pixels_off(ours, theirs, 3).mean(), 0.001)
                self.assertAlmostEqual(ours[..., 3].mean(), theirs[..., 3].mean(), delta=6)


if __name__ == '__main__':
    TOOL = sys.argv.pop(1)
    unittest.main()
