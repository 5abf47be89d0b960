"""The Fourier transforms of torch 1.7, which held a complex number as a last dimension of size 2."""

from typing import Any, Dict, Optional, Sequence

import torch


def _options(signal_ndim: int, normalized: bool) -> Dict[str, Any]:
    if signal_ndim not in (1, 2, 3):
        raise RuntimeError(f"signal_ndim must be 1, 2 or 3, not {signal_ndim}")
    return {"dim": tuple(range(-signal_ndim, 0)), "norm": "ortho" if normalized else "backward"}


def as_complex(pairs: Any) -> Any:
    if pairs.is_complex() or pairs.shape[-1:] != (2,):
        raise RuntimeError(
            "expected a real tensor whose last dimension holds the real and the imaginary part, "
            f"but got {pairs.dtype} of shape {list(pairs.shape)}"
        )
    return torch.complex(pairs[..., 0], pairs[..., 1])


def _as_pairs(values: Any) -> Any:
    return torch.stack((values.real, values.imag), -1)  # contiguous and no view, as it was then


def fft(input: Any, signal_ndim: int, normalized: bool = False) -> Any:
    return _as_pairs(torch.fft.fftn(as_complex(input), **_options(signal_ndim, normalized)))


def ifft(input: Any, signal_ndim: int, normalized: bool = False) -> Any:
    return _as_pairs(torch.fft.ifftn(as_complex(input), **_options(signal_ndim, normalized)))


def rfft(input: Any, signal_ndim: int, normalized: bool = False, onesided: bool = True) -> Any:
    transform = torch.fft.rfftn if onesided else torch.fft.fftn
    return _as_pairs(transform(input, **_options(signal_ndim, normalized)))


def irfft(
    input: Any,
    signal_ndim: int,
    normalized: bool = False,
    onesided: bool = True,
    signal_sizes: Optional[Sequence[int]] = None,
) -> Any:
    """Even a two-sided spectrum is read only up to its middle, and without sizes the signal's is odd."""
    spectrum, options = as_complex(input), _options(signal_ndim, normalized)
    given = list(spectrum.shape[-signal_ndim:])
    sizes = list(signal_sizes or ()) or given[:-1] + [given[-1] * 2 - 1 if onesided else given[-1]]
    if sizes[:-1] + [sizes[-1] // 2 + 1 if onesided else sizes[-1]] != given:
        raise RuntimeError(f"signal_sizes={sizes} does not fit a spectrum of size {given}")
    return torch.fft.irfftn(spectrum, s=sizes, **options).contiguous()
