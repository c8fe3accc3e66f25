# Patroni for a primary and two standbys that lose no acknowledged move.
# Every node has this same file. What differs between them, and the passwords,
# come from the environment: see node.env beside it.
scope: ants

bootstrap:
  dcs:
    # A dead primary is replaced once its lease of ttl seconds has run out.
    ttl: 20
    loop_wait: 2
    retry_timeout: 5
    # A commit waits for one standby, and only that standby may be promoted.
    synchronous_mode: true
    # With no standby left, writes stop rather than go unprotected.
    synchronous_mode_strict: true
    postgresql:
      # Lets a failed primary rejoin by discarding what it alone had.
      use_pg_rewind: true
      parameters:
        synchronous_commit: "on"
        max_connections: 200
        wal_keep_size: 1GB
        # Writes wait for a standby to reach a new primary, and its first try often
        # comes too soon. The default would add 5 s.
        wal_retrieve_retry_interval: 250ms
        jit: "off"
        log_error_verbosity: terse
  initdb:
    - encoding: UTF8
    - locale: C
    - data-checksums

postgresql:
  authentication:
    superuser:
      username: postgres
    replication:
      username: replicator
  parameters:
    unix_socket_directories: ""
  # 10.0.0.0/24 stands for the network of the nodes and the Ants servers.
  pg_hba:
    - host all all 10.0.0.0/24 scram-sha-256
    - host replication replicator 10.0.0.0/24 scram-sha-256
