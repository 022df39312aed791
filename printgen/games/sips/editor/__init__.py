"""SIPS in the editor: a hero's form, and the step for Consequence cards."""
