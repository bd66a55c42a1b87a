title: A GPU is slowing itself down for heat or power
weight: warning
match:
  - "HW Slowdown : Active"
  - "HW Thermal Slowdown : Active"
  - "SW Thermal Slowdown : Active"
  - "HW Power Brake Slowdown : Active"
  - "due to thermal violation in GPU"
  - "due to power violation in GPU"
  - "There were thermal violations totaling"
  - "Thermal violations totaling {time} seconds started at"
symptoms:
  - one GPU is much slower than the others
  - GPU clocks drop and temperature is high
  - GPU runs at a low clock speed under load
  - training slows down after some minutes as the GPU heats up
  - nvidia-smi shows power cap or hardware slowdown active
  - one GPU becomes slower than its neighbours after some minutes of training
  - GPU clocks drop under sustained load and it holds back the others
  - GPU temperature is near 90C and the SM clock falls by hundreds of MHz
cause: The card lowers its clocks when it is too hot or the power supply signals a limit. One slow GPU holds back every rank of a job.
steps:
  - do: Under load, compare the cards. A hot one with a low clock is throttled.
    run: nvidia-smi --query-gpu=index,temperature.gpu,clocks.sm,power.draw,power.limit --format=csv
changes:
  - by: admin
    do: Check fans, airflow and power supplies in the BMC log, and compare the power limit with a healthy node's.
    basis: suggested
sources:
  - "https://github.com/stas00/ml-engineering/blob/master/compute/accelerator/README.md"
  - "https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/dcgm_errors.h"
examples: "        HW Thermal Slowdown               : Active"
counterexamples: "        HW Thermal Slowdown               : Not Active"
