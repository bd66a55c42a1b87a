#!/bin/bash
# Process 1 of a sandbox: boot.sh MOUNT_POINT IMAGE [NAME=CONDA_PREFIX...]
# Every write goes to memory. When standard input closes this ends, and the kernel ends all else.
set -eu
work=$1 image=$2 root=$1/root
shift 2

mount -t tmpfs tmpfs "$work"
mkdir -m 755 "$work"/{upper,work,root}
mount -t overlay overlay -o "lowerdir=$image,upperdir=$work/upper,workdir=$work/work" "$root"
(umask 022; cp -r --no-preserve=mode "$(dirname "$0")/node/." "$root"; chmod 755 "$root"/usr/local/bin/*)
for prefix; do
    mkdir "$root/opt/${prefix%%=*}"
    mount --bind -o ro "${prefix#*=}" "$root/opt/${prefix%%=*}"
done

# The entries' commands run as root, so the host's kernel settings and disks stay out of their reach.
mount -t proc proc "$root/proc"
mount --bind -o ro "$root/proc/sys" "$root/proc/sys"
mount -t sysfs -o ro sysfs "$root/sys"
mount -t tmpfs -o mode=755 tmpfs "$root/dev"
cp -a /dev/{null,zero,full,random,urandom,tty,fd,stdin,stdout,stderr} "$root/dev"
mkdir "$root"/dev/{shm,pts}
mount -t tmpfs tmpfs "$root/dev/shm"
mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
ln -s pts/ptmx "$root/dev/ptmx"

cd "$root"
pivot_root . mnt
export PATH=/usr/sbin:/usr/bin
hash -r
umount --lazy /mnt

hostname node01
ip link set lo up
# With 127.0.0.1 alone, the resolver takes IPv4 for unconfigured, and Slurm cannot resolve even that address.
ip address add 127.0.0.2/8 dev lo
echo node01 > /etc/hostname
echo '127.0.0.1 node01 localhost' > /etc/hosts
: > /etc/resolv.conf
sed -i 's/^hosts:.*/hosts: files/' /etc/nsswitch.conf
useradd --create-home --uid 2001 --shell /bin/bash alice
useradd --create-home --uid 2002 --shell /bin/bash bob
chmod 755 /home/*

echo ready
while read -r _; do :; done
