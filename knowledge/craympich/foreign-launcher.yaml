title: Cray MPICH was started by a launcher whose PMI lacks what it needs
match:
  - "_mpidi_cray_pmi_{call}: Assertion"
  - "cray_pmi_utils.c:{line}: {function}: Assertion"
cause: Cray MPICH relies on Cray's own PMI library and on node attributes that other launchers do not supply.
steps:
  - do: See which PMI library is loaded; it should be Cray's.
    run: ldd {program} | grep -i pmi
changes:
  - by: user
    do: Launch with the system's `srun` or PALS `mpiexec`, with the cray-pmi module loaded. Under Flux, use the flux-coral2 plugins.
    basis: suggested
sources: https://github.com/flux-framework/flux-core/issues/4141
examples: "model: ../src/mpid/common/cray/cray_pmi_utils.c:140: _mpidi_cray_pmi_receive: Assertion `rc == PMI2_SUCCESS' failed."
