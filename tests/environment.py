"""A pytest plugin, loaded before Django, that keeps the tests away from the user's own shop."""

import atexit
import os
import shutil
import tempfile

from voiceshop.core.home import cache_home

os.environ["VOICESHOP_CACHE"] = str(cache_home())
for name in [*os.environ]:
    if name.startswith(("VOICESHOP_", "DASHSCOPE_")) and name != "VOICESHOP_CACHE":
        del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(name, None)
os.environ["VOICESHOP_HOME"] = tempfile.mkdtemp(prefix="voiceshop-test-")
atexit.register(shutil.rmtree, os.environ["VOICESHOP_HOME"], ignore_errors=True)
