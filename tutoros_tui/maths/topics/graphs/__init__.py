"""Points and straight lines on a coordinate grid."""
