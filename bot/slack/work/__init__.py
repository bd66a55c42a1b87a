"""What each kind of job does. A job may run again after a failure, so each is safe to repeat."""
