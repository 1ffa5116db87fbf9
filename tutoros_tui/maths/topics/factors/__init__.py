"""Factors, multiples, primes, squares and cubes."""
