package dev.kickturn.bindings.internal;

import com.palantir.javapoet.ClassName;

/** The API's classes that declarations and generated code use. */
final class Names {
  private static final String API = "dev.kickturn";
  private static final String BINDING = API + ".binding";
  private static final String LINKING = API + ".internal.link";

  static final ClassName GAME_API = ClassName.get(BINDING, "GameApi");
  static final ClassName GAME_CALL = ClassName.get(BINDING, "GameCall");
  static final ClassName GAME_EVENT = ClassName.get(BINDING, "GameEvent");
  static final ClassName GAME_HAS = ClassName.get(BINDING, "GameHas");
  static final ClassName GAME_CONSTANT = ClassName.get(BINDING, "GameConstant");
  static final ClassName NAMED = ClassName.get(BINDING, "Named");
  static final ClassName OPTION = ClassName.get(BINDING, "Option");
  static final ClassName OTHERWISE = ClassName.get(BINDING, "Otherwise");
  static final ClassName AS_VALUE = ClassName.get(BINDING, "AsValue");
  static final ClassName AS_RESULTS = ClassName.get(BINDING, "AsResults");
  static final ClassName OUTCOME = ClassName.get(API, "Outcome");
  static final ClassName RESULT = ClassName.get(API, "Result");
  static final ClassName LINK = ClassName.get(LINKING, "Link");
  static final ClassName RAW = ClassName.get(LINKING, "Raw");
  static final ClassName VALUES = ClassName.get(LINKING, "Values");
  static final ClassName JSON_VALUES = ClassName.get(LINKING, "JsonValues");
  static final ClassName GAME_JSON = ClassName.get(API + ".internal", "GameJson");
  static final ClassName HANDLE = ClassName.get(LINKING, "Handle");
  static final ClassName IN_GAME = ClassName.get(LINKING, "InGame");

  private Names() {}
}
