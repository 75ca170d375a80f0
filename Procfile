web: pegbreak --trusted-proxies ${PEGBREAK_TRUSTED_PROXIES:-1}
