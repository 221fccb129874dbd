def gridlab_caller() -> None:
    import os

    # The program may be written for Python 2.
    globals().setdefault("xrange", range)
    pieces = tuple(os.read(0, 1 << 16).decode().splitlines()[1:])
    answer = globals()["UnderControl"]().howMany(pieces)
    print("\nhowMany returned", answer)


gridlab_caller()
