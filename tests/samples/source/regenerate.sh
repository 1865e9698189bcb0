#!/bin/sh
# Installs the frameworks under /srv/ci/tools and regenerates the samples that are named, or all of them.
# Needs Python 3.11, Node.js 20, a JDK and Debian's chromium, chromium-driver, golang-go and testng.
set -eu
tools=/srv/ci/tools

if [ ! -e "$tools/installed" ]; then
  python3 -m venv "$tools/venv"
  "$tools/venv/bin/pip" install pytest==9.2.0 pytest-rerunfailures==16.7 allure-pytest==2.16.2 requests==2.34.2 \
    httpx==0.29.0 selenium==4.51.0 robotframework==7.5.1 robotframework-requests==0.9.7
  python3 -m venv "$tools/robot5"
  "$tools/robot5/bin/pip" install robotframework==5.0.1 robotframework-requests==0.9.7
  npm install --prefix "$tools" @cucumber/cucumber@12.9.0 @playwright/test@1.66.1 allure-commandline@2.46.2 \
    axios@1.23.0 chai@4.5.0 jest@30.5.2 jest-ctrf-json-reporter@0.0.11 jest-junit@17.0.0 mocha@12.0.3 \
    mochawesome@8.1.1 supertest@7.3.2 vitest@4.1.12
  # Both Allure versions call their program `allure`.
  npm install --prefix "$tools/allure3" allure@3.18.0
  touch "$tools/installed"
fi

cd "$(dirname "$0")"
exec "$tools/venv/bin/python" -B -m generate "$@"
