"""Sends a worker's process to a spawned child when plain pickle cannot, so that it acts as a forked one.

hook          where multiprocessing pickles a process
sending       the original pickler first, then by value
by_value      the pickler for local functions and classes
state         the globals that the worker's code will read
script        what the child's own run of the script will lack
fingerprints  whether the child's own import gives a variable the same value
open_files    HDF5 and LMDB handles, which the child opens anew
naming        where the object that cannot be sent is held
receiving     all that runs in the child
"""
