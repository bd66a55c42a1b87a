title: InfiniBand delivers much less bandwidth than it should
symptoms:
  - ib_write_bw gives only half the expected InfiniBand bandwidth
  - ibstat shows a lower rate than the card supports, the link came up at 1X or SDR
  - one node is much slower over InfiniBand than the others
  - HDR or EDR link negotiated a lower speed or width
  - RDMA bandwidth between two nodes is far below line rate
  - 200G ConnectX adapter only reaches about 100 Gb/s in perftest
  - ib_send_bw or ib_read_bw gets only half the Gbit/s on HDR100 cards
  - iperf over IPoIB gives a fraction of the EDR rate
  - pairwise osu_bw is fine except for pairs involving one node
cause: The link trained at a lower width or speed, the card sits in a narrow or old PCIe slot, or the test runs on the far CPU socket.
steps:
  - do: Compare the rate with the card's, and the PCIe width and speed with their maxima.
    run: ibstat | grep Rate; grep . /sys/class/infiniband/*/device/*_link_*
changes:
  - by: admin
    do: For a low rate, reseat the cable or fit one rated for that speed. For a narrow PCIe link, reseat the card or move it to an x16 slot.
    basis: suggested
  - by: user
    when: both are right
    do: Bind the test to the adapter's NUMA node with `numactl -N`.
    basis: suggested
  - by: user
    when: only IP over InfiniBand is slow
    do: One TCP stream is limited by a CPU core and stays far below the link rate. Judge the link with `ib_write_bw`, and use several streams (`iperf -P`).
    basis: suggested
sources: https://github.com/open-mpi/ompi/issues/6888
