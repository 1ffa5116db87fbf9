"""Working done a line at a time: judging each line, finding its fault and planning the next."""
