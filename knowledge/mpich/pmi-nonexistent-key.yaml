title: MPICH asked PMI for a missing key on purpose
role: harmless
match:
  - "key [-NONEXIST-KEY] was not found"
  - phrase: _pmi2_kvs_get failed
    with_any: [NONEXIST-KEY]
cause: PMI-2 has no barrier, so MPICH imitates one by fetching a key that does not exist. Cray's PMI prints this; it is harmless, and any hang has another cause.
sources: https://github.com/pmodels/mpich/issues/6687
examples: "[PE_0]:_pmi2_kvs_get:key [-NONEXIST-KEY] was not found."
