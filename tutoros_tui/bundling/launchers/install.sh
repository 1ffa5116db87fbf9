#!/bin/sh
exec sh "$(dirname "$0")/tutoros" install
