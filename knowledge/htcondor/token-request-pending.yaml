title: A daemon waits for its token request to be approved
match:
  - "admin to approve request ID"
  - "Token request not approved; will retry"
  - "Timed out waiting for token approval"
symptoms:
  - new condor worker waits for its token request to be approved
cause: The machine has no credential that the collector accepts, so it asked for a token. It joins the pool once an administrator approves.
steps:
  - by: admin
    do: On the central manager, list the requests and check that the peer's address is your machine.
    run: condor_token_request_list
changes:
  - by: admin
    do: Approve that request.
    apply: condor_token_request_approve -reqid {request_id}
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core_main.cpp
examples:
  - "Token requested; please ask collector cm.example.org admin to approve request ID 4417702."
