title: A finished job's CXI service could not be removed
match:
  - phrase: cxil_destroy_svc
    with_any: [Device or resource busy, failed]
  - Failed to destroy service with ID
cause: The service is still in use, by a process that has not exited or by the adapter while it finishes retries. Until it goes, its resources stay reserved.
steps:
  - by: admin
    do: See which services remain, and who has the device open.
    run: cxi_service list -v; fuser -v /dev/cxi*
changes:
  - by: admin
    do: End the leftover processes, wait a few minutes and delete the service again. If it stays, drain and reboot the node.
    basis: suggested
sources:
  - https://github.com/HewlettPackard/shs-libcxi/blob/main/utils/cxi_service.c
  - https://github.com/flux-framework/flux-coral2/blob/master/src/cmd/flux-slingshot.c
examples: "cxi_service: Failed to destroy service with ID 7: Device or resource busy"
