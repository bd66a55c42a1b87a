title: oneCCL could not open a libfabric provider
weight: broad
match:
  - phrase: "can't init provider"
    with_any: [CCL_ERROR, atl_ofi]
  - phrase: "can't find suitable provider"
    with_any: [CCL_ERROR, atl_ofi]
  - phrase: "can't create providers for name"
    with_any: [CCL_ERROR, atl_ofi]
  - phrase: "can not open network providers"
    with_any: [CCL_ERROR]
    unless: [with hmem support]
cause: Intel's collective library found no provider that would start. After "Cannot allocate memory", suspect a low locked-memory limit; otherwise the provider (often `psm3`) does not suit the adapters, or libfabric cannot find its providers.
steps:
  - do: Inside the job, the limit should be `unlimited` and the provider that you want should be listed.
    run: ulimit -l; fi_info -l; echo $FI_PROVIDER $FI_PROVIDER_PATH
changes:
  - by: user
    do: Source oneCCL's `vars.sh` and name a listed provider. `tcp` works anywhere, more slowly.
    file: job script
    set: export FI_PROVIDER=tcp
    basis: suggested
  - by: admin
    when: the limit is low
    do: Raise memlock to unlimited for the scheduler's node daemon (`LimitMEMLOCK=infinity`) or the container (`--ulimit memlock=-1`).
    basis: suggested
sources:
  - https://github.com/oneapi-src/oneCCL/blob/master/src/atl/ofi/atl_ofi_helper.cpp
  - https://github.com/intel/intel-extension-for-pytorch/issues/810
examples: "|CCL_ERROR| atl_ofi_helper.cpp:991 atl_ofi_prov_init: can't init provider verbs:mlx5_1"
