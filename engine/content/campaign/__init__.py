"""Campaigns as folders of TOML files. docs/campaigns.md gives the format."""
