import type { Recipe } from '../../shared/exporting/lesson';
import { builtInOutline } from '../../shared/outlines/built-in-outlines';
import type { JobInput } from '../worker/engine';
import type { Doc } from './doc-slice';

const recipes = new WeakMap<object, Recipe>();

/** What makes the maze again, until it is edited. */
export function recipeOf({ editor }: Doc): Recipe | undefined {
  return recipes.get(editor.version);
}

export function noteRecipe({ editor }: Doc, recipe: Recipe): void {
  recipes.set(editor.version, recipe);
}

export function generateJobOf(recipe: Recipe, record: boolean): JobInput<'generate'> {
  const options = { ...recipe, outline: recipe.outline && builtInOutline(recipe.outline) };
  return { id: recipe.generator, options, record, write: false };
}
