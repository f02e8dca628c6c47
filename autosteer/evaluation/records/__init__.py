"""Reads predictions in every form into plain records. Nothing here knows the dataset."""
