title: The Lustre HSM coordinator is not running
match: "HSM coordinator thread is not running"
cause: A copy tool tried to register, but HSM is not enabled on that MDT.
changes:
  - by: admin
    do: Enable it on the MGS for each MDT, then start the copy tool again.
    apply: lctl set_param -P mdt.{mdt}.hsm_control=enabled
    values: {mdt: "the MDT's name, such as work-MDT0000"}
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/mdt/mdt_hsm_cdt_agent.c
examples: "Lustre: HSM coordinator thread is not running - denying agent registration."
