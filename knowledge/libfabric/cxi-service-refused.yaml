title: The Slingshot driver refused to create a CXI service
match:
  - phrase: cxil_alloc_svc
    with_any: [Invalid argument, No space left, not permitted, failed]
  - phrase: Failed to create service
    with_any: [cxi_service]
  - no TLE pools available
  - no CNTR pools available
cause: Each job gets a service on the adapter, with its VNIs and reserved resources. Either services left by earlier jobs still hold them, or ("Invalid argument") the request asks for limits that this driver does not accept.
steps:
  - by: admin
    do: List the services and what they reserve. On an idle node, those of finished jobs should be gone.
    run: cxi_service list -v
changes:
  - by: admin
    when: old services remain
    do: End their leftover processes, then remove each with `cxi_service delete -s ID`.
    basis: suggested
  - by: admin
    when: the argument is invalid
    do: Lower the reservations in the request, and check that libcxi and the driver are from one release.
    basis: suggested
sources:
  - https://github.com/HewlettPackard/shs-libcxi/blob/main/man/cxi_service.1.md
  - https://github.com/flux-framework/flux-coral2/blob/master/src/cmd/flux-slingshot.c
examples: "cxi1: no TLE pools available\ncxi1: cxil_alloc_svc: No space left on device"
