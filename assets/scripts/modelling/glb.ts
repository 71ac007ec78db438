// Writes models as binary glTF: a tree of nodes for each, with one rigid mesh on each joint.
import {
  type Accessor,
  Document,
  type Mesh,
  type Node,
  NodeIO,
  Primitive,
  VertexLayout,
} from '@gltf-transform/core';
import { scatter } from '../../../src/labyrinth/view/actors/curves.ts';
import { FINISHES, GENERATOR } from '../../../src/labyrinth/view/actors/model-format.ts';
import type { Paint } from './paints.ts';
import type { Point, Shape } from './shape.ts';
import { stripOf } from './strips.ts';

/** A piece that turns about its own origin. One with no shape marks a place, such as a muzzle. */
export interface Part {
  readonly name: string;
  /** Where its origin lies in its parent. */
  readonly pivot: Point;
  readonly shape: Shape | undefined;
  readonly children: readonly Part[];
}

export function part(name: string, pivot: Point, shape?: Shape, ...children: Part[]): Part {
  return { name, pivot, shape, children };
}

/** A model's outermost part, which gives it its name. */
export function model(name: string, shape: Shape | undefined, ...children: Part[]): Part {
  return part(name, [0, 0, 0], shape, ...children);
}

/** Coordinates fall on a grid this fine, in steps to a cell, which halves their compressed size. */
const GRID = 1024;

/** In cells, and mirrored: in glTF, +x is the model's left. */
function toGltf([x, y, z]: Point): [number, number, number] {
  const snap = (length: number): number => Math.round((length / 100) * GRID) / GRID + 0;
  return [snap(-x), snap(y), snap(z)];
}

/** Tarnish falls on about one corner in five, chosen by its place so that both sides of a model match. */
function colourAt([x, y, z]: Point, { colour, finish, tarnish = colour }: Paint): number[] {
  const rgb = scatter(Math.abs(x) * 31 + y * 17 + z * 7) < 0.2 ? tarnish : colour;
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, Object.keys(FINISHES).indexOf(finish)];
}

/** Shares the corners of one paint that coincide, and drops the triangles that this collapses. */
function weld(shape: Shape): { positions: number[]; colours: number[]; indices: number[] } {
  const welded = new Map<string, { index: number; place: Point; rgba: number[] }>();
  const triangles = shape.triangles.flatMap(({ corners, paint }) => {
    const places = corners.toReversed().map(toGltf);
    if (new Set(places.map(String)).size < 3) return [];
    const indices = places.map((place) => {
      const rgba = colourAt(place, paint);
      const vertex = welded.get(String([place, rgba])) ?? { index: welded.size, place, rgba };
      welded.set(String([place, rgba]), vertex);
      return vertex.index;
    });
    return [indices];
  });
  // Numbered as the strip meets them, vertices make runs of indices that recur from mesh to mesh.
  const [strip, vertices] = [stripOf(triangles), [...welded.values()]];
  const order = [...new Set(strip)];
  return {
    positions: order.flatMap((vertex) => vertices[vertex].place),
    colours: order.flatMap((vertex) => vertices[vertex].rgba),
    indices: strip.map((vertex) => order.indexOf(vertex)),
  };
}

export function encodeModels(models: readonly Part[]): Promise<Uint8Array> {
  const document = new Document();
  document.getRoot().getAsset().generator = GENERATOR;
  const buffer = document.createBuffer();
  const meshes = new Map<Shape, Mesh>();

  function meshOf(shape: Shape): Mesh {
    const { positions, colours, indices } = weld(shape);
    const accessor = (type: 'SCALAR' | 'VEC3' | 'VEC4'): Accessor =>
      document.createAccessor('', buffer).setType(type);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3').setArray(new Float32Array(positions)))
      .setAttribute('COLOR_0', accessor('VEC4').setArray(new Uint8Array(colours)).setNormalized(true))
      .setMode(Primitive.Mode.TRIANGLE_STRIP)
      .setIndices(
        accessor('SCALAR').setArray(new (Math.max(...indices) < 255 ? Uint8Array : Uint16Array)(indices)),
      );
    const mesh = document.createMesh().addPrimitive(primitive);
    meshes.set(shape, mesh);
    return mesh;
  }

  function nodeOf({ name, pivot, shape, children }: Part): Node {
    const node = document.createNode(name).setTranslation(toGltf(pivot));
    if (shape) node.setMesh(meshes.get(shape) ?? meshOf(shape));
    for (const child of children) node.addChild(nodeOf(child));
    return node;
  }

  const scene = document.createScene();
  for (const root of models) scene.addChild(nodeOf(root));
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(document);
}
