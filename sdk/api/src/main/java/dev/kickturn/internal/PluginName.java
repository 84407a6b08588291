package dev.kickturn.internal;

/** The plugin's name, which generated code passes to a constructor that asks for it. */
public record PluginName(String value) {}
