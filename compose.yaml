services:
  alea:
    build: .
    env_file: .env
    environment:
      # Wins over .env, where a path meant for the host would lie outside the volume.
      DATABASE_URL: sqlite:////data/alea.db
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    # Discord resets the token after 1,000 logins in a day, and Docker's own back-off allows more.
    # With two minutes between starts, a crash loop makes at most 720.
    command:
      - sh
      - -c
      - |
        find /tmp -maxdepth 1 -name alea-started -mmin -2 | grep -q . && sleep 120
        touch /tmp/alea-started
        exec alea run
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # Rotates the log; the default driver does not.

volumes:
  data:
