title: The negotiator found no free slot for a job in this cycle
role: harmless
match:
  - phrase: ": no match found"
    with_all: [Rejected]
    with_any: [Negotiating with, NO_MORE_JOBS, schedd, noUDP, Phase 4.1]
  - phrase: "Got NO_MORE_JOBS"
    with_any: [schedd, negotiating]
cause: NegotiatorLog shows this whenever there are more idle jobs than suitable free slots. It is a fault only if the same job is rejected while slots stand unclaimed.
steps:
  - do: In that case, see which condition of the job or the slots matches nothing.
    run: condor_q -better-analyze {job}
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_negotiator.V6/matchmaker.cpp
examples:
  - "Rejected 77.0 alice@cn04 <10.0.0.4:9618?addrs=10.0.0.4-9618&noUDP&sock=schedd_11_aa>: no match found"
