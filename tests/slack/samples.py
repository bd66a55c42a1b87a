"""Pastes for the small knowledge base in tests/slack/knowledge."""

from pathlib import Path

KNOWLEDGE = Path(__file__).parent / "knowledge"
STAFF, STAFF_CHANNEL = "USTAFF", "CSTAFF"

MEMORY = "error: Setting node cn04 state to INVAL with reason:Low RealMemory"
MEMORY_TITLE = "Node has less memory than slurm.conf says"
PARTITION = "sbatch: error: invalid partition specified: gpux"
PARTITION_TITLE = "There is no partition gpux"
CONSEQUENCE = "srun: Force Terminated job step 12.0"
SYMPTOM = "Our nodes drain right after a reboot or a kernel update, any idea why?"
UNKNOWN = "FATAL ERROR: flux capacitor 7 failed to align on node cn12"
HARMLESS = "Building the font cache, this may take a moment"
CHATTER = "Anyone up for pierogi at noon?"
