"""The Lua library. Its names carry a hash of its source, so versions coexist during an upgrade."""

import hashlib
from importlib.resources import files

_BODY = files(__package__).joinpath("functions.lua").read_text()
PREFIX = f"dvorik_{hashlib.sha256(_BODY.encode()).hexdigest()[:8]}_"
LIBRARY = f"""#!lua name={PREFIX}library
local function register(name, flags, callback)
  redis.register_function{{function_name = '{PREFIX}' .. name, flags = flags, callback = callback}}
end
{_BODY}"""
