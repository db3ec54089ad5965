version: v2
lint:
  use:
    - STANDARD
    - COMMENTS
  except:
    # Enums are nested in their messages, so that JSON shows BLOCK_CHANGE and not a prefix too.
    - ENUM_VALUE_PREFIX
  ignore:
    - google
  ignore_only:
    # Only the public API must read from its comments alone.
    COMMENTS:
      - tickscope/internal
      - tickscope/store
breaking:
  use:
    - WIRE_JSON
  ignore:
    - tickscope/internal
