"""The Lua library. Its names carry a hash of its source, so versions coexist during an upgrade."""

import hashlib
from importlib.resources import files

_FILES = sorted((files(__package__) / "lua").iterdir(), key=lambda file: file.name)
_BODY = "\n".join(file.read_text() for file in _FILES)
PREFIX = f"dvorik_{hashlib.sha256(_BODY.encode()).hexdigest()[:8]}_"
LIBRARY = f"""#!lua name={PREFIX}library
local function register(name, flags, callback)
  redis.register_function{{function_name = '{PREFIX}' .. name, flags = flags, callback = callback}}
end
{_BODY}"""
