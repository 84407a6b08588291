package dev.kickturn.internal.calls;

/** Every call that a plugin can make. A new group of calls is added here. */
public interface Game
    extends LifecycleCalls,
        LevelCalls,
        LogCalls,
        TimeCalls,
        InputCalls,
        AnimationCalls,
        ClipFileCalls,
        ConsoleCalls,
        StorageCalls,
        SkaterCalls,
        SkaterEventCalls,
        TrickEventCalls,
        ThrowdownCalls,
        OverlayCalls,
        MenuCalls {}
