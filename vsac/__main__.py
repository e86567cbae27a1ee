"""The `vsac` program."""

import gc


def main() -> None:
    # Start-up makes many objects and no garbage, and at exit none needs collecting.
    gc.set_threshold(100_000)
    from vsac import cli

    try:
        cli.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
