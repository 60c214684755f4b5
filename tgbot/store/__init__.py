"""All of Redis. Nothing that matters lives only in the process, so replicas can share one."""
