title: A GPU's infoROM is corrupted
weight: warning
match:
  - "infoROM is corrupted"
  - "NVML_ERROR_CORRUPTED_INFOROM"
  - "A corrupt InfoROM has been detected"
cause: The small store that holds the card's ECC and configuration records failed its check. Jobs often still run, but memory faults may go unrecorded.
steps:
  - do: Note the card's serial number for the vendor.
    run: nvidia-smi --query-gpu=pci.bus_id,serial --format=csv
changes:
  - by: admin
    do: Power-cycle the drained node. If the warning stays, open a case with the vendor.
    basis: suggested
sources:
  - "https://github.com/NVIDIA/go-nvml/blob/main/pkg/nvml/nvml.h"
  - "https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/dcgm_errors.h"
examples: "WARNING: infoROM is corrupted at gpu 0000:3B:00.0"
