"""Text as counts of words, word pairs and pieces of words, each known by a 32-bit hash."""

import re
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]
Floats = NDArray[np.float32]

WORD_SHARE = 0.4  # of the lexical similarity; pieces of words give the rest
_WORD = re.compile(r"[^\W_]{1,40}|[%$#/=]|--")
_LONG_NUMBER = re.compile(r"\d{4,}")  # job ids and sizes say nothing, but exit codes do


def words(text: str) -> list[str]:
    return _WORD.findall(_LONG_NUMBER.sub("0000", text.casefold().replace("'", "")))


def features(text: str) -> tuple[Hashes, Floats]:
    """Sorted hashes and their damped counts. Whole words and pairs have odd hashes, pieces even ones."""
    tokens = words(text)
    hashes = _pair_hashes(tokens)
    for token in tokens:
        hashes += _word_hashes(token)
    return _counted(hashes)


def word_features(text: str) -> tuple[Hashes, Floats]:
    """The same without the pieces."""
    tokens = words(text)
    return _counted([*_pair_hashes(tokens), *(crc32(token.encode()) | 1 for token in tokens)])


def _pair_hashes(tokens: list[str]) -> list[int]:
    return [crc32(f"{first} {second}".encode()) | 1 for first, second in pairwise(tokens)]


def _counted(hashes: list[int]) -> tuple[Hashes, Floats]:
    unique, counts = np.unique(np.array(hashes, dtype=np.uint32), return_counts=True)
    return unique, 1 + np.log(counts, dtype=np.float32)


@lru_cache(maxsize=8192)
def _word_hashes(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    pieces = (padded[start : start + size] for size in (3, 4, 5) for start in range(len(padded) - size + 1))
    return (crc32(word.encode()) | 1, *(crc32(piece.encode()) & ~1 for piece in pieces))


def normalised(hashes: Hashes, weights: Floats) -> Floats:
    """Scaled so that a dot product is the weighted mean of the cosines over words and over pieces."""
    is_word = (hashes & 1).astype(np.intp)
    squares = np.bincount(is_word, weights * weights, minlength=2)
    scale = np.sqrt(np.array([1 - WORD_SHARE, WORD_SHARE]) / np.maximum(squares, 1e-9))
    scaled: Floats = (weights * scale[is_word]).astype(np.float32)
    return scaled


def rarity(texts_with_it: NDArray[np.intp] | int, texts: int) -> Floats:
    weights: Floats = (1 + np.log((1 + texts) / (1 + np.asarray(texts_with_it)))).astype(np.float32)
    return weights
