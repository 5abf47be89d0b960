"""The linear algebra functions of torch 1.x, in terms of `torch.linalg`."""

import collections
from typing import Any

import torch

Eigen = collections.namedtuple("Eigen", "eigenvalues eigenvectors")
Solution = collections.namedtuple("Solution", "solution LU")
LeastSquares = collections.namedtuple("LeastSquares", "solution QR")
Factors = collections.namedtuple("Factors", "Q R")
# Until 1.11 `torch.linalg` lacks too much, and the functions that it replaced still work.
_IS_EARLY = not hasattr(getattr(torch, "linalg", None), "lu_factor")


def _deliver(result: Any, out: Any) -> Any:
    if out is None:
        return result
    if isinstance(result, tuple):
        return type(result)(*map(_deliver, result, out))
    return out.resize_(result.shape).copy_(result)


def cholesky(input: Any, upper: bool = False, out: Any = None) -> Any:
    return _deliver((torch if _IS_EARLY else torch.linalg).cholesky(input, upper=bool(upper)), out)


def qr(input: Any, some: bool = True, out: Any = None) -> Any:
    return _deliver(Factors(*torch.linalg.qr(input, "reduced" if some else "complete")), out)


def symeig(input: Any, eigenvectors: bool = False, upper: bool = True, out: Any = None) -> Any:
    """It reads the upper triangle, where `eigh` reads the lower."""
    triangle = "U" if upper else "L"
    if eigenvectors:
        return _deliver(Eigen(*torch.linalg.eigh(input, triangle)), out)
    return _deliver(Eigen(torch.linalg.eigvalsh(input, triangle), input.new_empty(0)), out)


def eig(input: Any, eigenvectors: bool = False, out: Any = None) -> Any:
    """For real input, the columns of a conjugate pair hold the first vector's real and imaginary part."""
    if input.dim() != 2:
        raise RuntimeError(f"eig takes one matrix, not a tensor of {input.dim()} dimensions")
    values, vectors = torch.linalg.eig(input)
    if not input.is_complex():
        vectors = torch.where(values.imag < 0, -vectors.imag, vectors.real)
        values = torch.stack((values.real, values.imag), -1)
    return _deliver(Eigen(values, vectors if eigenvectors else input.new_empty(0)), out)


def solve(input: Any, A: Any, out: Any = None) -> Any:
    # linalg.solve would take a right-hand side with one dimension less than A for a batch of vectors.
    columns = input.unsqueeze(-1) if input.dim() == 1 else input
    if _IS_EARLY:
        return _deliver(Solution(*torch.solve(columns, A)), out)
    batch = torch.broadcast_shapes(columns.shape[:-2], A.shape[:-2])
    matrices = A.expand(batch + A.shape[-2:])
    solution = torch.linalg.solve(matrices, columns.expand(batch + columns.shape[-2:]))
    return _deliver(Solution(solution, torch.linalg.lu_factor(matrices.detach())[0]), out)


def lstsq(input: Any, A: Any, out: Any = None) -> Any:
    """With more equations than unknowns, the rows below the solution hold the residual."""
    columns = input.unsqueeze(-1) if input.dim() == 1 else input
    if _IS_EARLY:
        return _deliver(LeastSquares(*torch.lstsq(columns, A)), out)
    equations, unknowns = A.shape
    if equations < unknowns:
        solution = torch.linalg.lstsq(A, columns, driver="gels").solution
        return _deliver(LeastSquares(solution, torch.geqrf(A.detach().t())[0].t()), out)
    factors, reflectors = torch.geqrf(A.detach())
    residual = torch.ormqr(factors, reflectors, columns.detach(), transpose=True)[unknowns:]
    solution = torch.cat((torch.linalg.lstsq(A, columns, driver="gels").solution, residual))
    return _deliver(LeastSquares(solution, factors), out)


def matrix_rank(input: Any, tol: Any = None, symmetric: bool = False, out: Any = None) -> Any:
    if isinstance(tol, bool):  # the overload without a tolerance
        tol, symmetric = None, tol
    tolerance = {} if tol is None else {"atol": float(tol), "rtol": 0.0}
    return _deliver(torch.linalg.matrix_rank(input, hermitian=symmetric, **tolerance), out)


# The functions named after LAPACK's default to the upper triangle, unlike their successors.


def potrf(a: Any, upper: bool = True, out: Any = None) -> Any:
    return cholesky(a, upper, out)


def potri(a: Any, upper: bool = True, out: Any = None) -> Any:
    return _deliver(torch.cholesky_inverse(a, upper), out)


def potrs(b: Any, u: Any, upper: bool = True, out: Any = None) -> Any:
    return _deliver(torch.cholesky_solve(b.unsqueeze(-1) if b.dim() == 1 else b, u, upper), out)


def trtrs(
    b: Any,
    A: Any,
    upper: bool = True,
    transpose: bool = False,
    unitriangular: bool = False,
    out: Any = None,
) -> Any:
    columns = b.unsqueeze(-1) if b.dim() == 1 else b
    if _IS_EARLY:
        return _deliver(Solution(*torch.triangular_solve(columns, A, upper, transpose, unitriangular)), out)
    solution = torch.linalg.solve_triangular(
        A.mT if transpose else A,
        columns,
        upper=bool(upper) != bool(transpose),
        unitriangular=unitriangular,
    )
    return _deliver(Solution(solution, A.clone()), out)


def btrifact(A: Any, pivot: bool = True) -> Any:
    return tuple(torch.lu(A, pivot) if _IS_EARLY else torch.linalg.lu_factor(A, pivot=pivot))


def btrifact_with_info(A: Any, pivot: bool = True) -> Any:
    return tuple(torch.lu(A, pivot, True) if _IS_EARLY else torch.linalg.lu_factor_ex(A, pivot=pivot))


def btrisolve(b: Any, LU_data: Any, LU_pivots: Any) -> Any:
    if b.dim() == LU_data.dim() - 1:
        return btrisolve(b.unsqueeze(-1), LU_data, LU_pivots).squeeze(-1)
    if not hasattr(getattr(torch, "linalg", None), "lu_solve"):  # it came in 1.13
        return torch.lu_solve(b, LU_data, LU_pivots)
    return torch.linalg.lu_solve(LU_data, LU_pivots, b)
