"""Finding and starting Chromium: the system's if there is one, else Playwright's own."""

import shutil

# As on Android, a touch that slides this many pixels makes no click.
STRICT_TAPS = "--touch-slop-distance=7"
# Without a graphics card, drawing straight into memory is cheaper than imitating one.
NO_GPU = ("--disable-gpu", "--disable-software-rasterizer")


def _whole_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


async def launch_shell(chromium, *flags):
    """The headless shell is Chromium without its windows, which cost as much as our pages do."""
    path = shutil.which("chromium-headless-shell") or _whole_chromium()
    return await chromium.launch(executable_path=path, args=[STRICT_TAPS, *NO_GPU, *flags])


async def launch_with_profile(chromium, folder, **options):
    """The whole browser, for what the shell lacks: settings, and installing a site as an app."""
    return await chromium.launch_persistent_context(
        folder, executable_path=_whole_chromium(), channel="chromium", args=NO_GPU, **options
    )
