// Loads the files in assets/models/ that a maze needs. Of a scripted one, Babylon's meshes are only a step on the
// way to the batch.
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { Tools } from '@babylonjs/core/Misc/tools';
import type { Scene } from '@babylonjs/core/scene';
import type { ViewContext } from '../context.ts';
import { needlessFiles } from '../pieces/piece-looks.ts';
import { LevelsOfDetail, VERTEX } from './levels-of-detail.ts';
import { type JointShape, Model } from './model.ts';
import type { ModelBatch } from './model-batch.ts';
import { FINISHES, isScripted, trianglesOf } from './model-format.ts';

const URLS = import.meta.glob<string>('./*.glb', {
  base: '/assets/models',
  query: '?url',
  import: 'default',
  eager: true,
});
/** In glTF, +x is the model's left. */
const MIRROR = new Vector3(-1, 1, 1);

interface ScriptedModel {
  readonly shapes: readonly JointShape[];
  readonly levels: LevelsOfDetail;
}

/** By URL. They hold nothing of Babylon's, and so serve every run. */
const scriptedFiles = new Map<string, ScriptedModel[]>();

function readModel(root: TransformNode): ScriptedModel {
  const nodes = [root, ...root.getDescendants<TransformNode>()];
  const vertices: number[] = [];
  const indices: number[] = [];
  const shapes = nodes.map((node, joint): JointShape => {
    if (node instanceof Mesh) appendMesh(node, joint, vertices, indices);
    const box = node instanceof Mesh ? node.getBoundingInfo().boundingBox : undefined;
    return {
      name: node.name,
      parent: nodes.indexOf(node.parent as TransformNode),
      pivot: node.position.multiply(MIRROR),
      centre: box?.center.multiply(MIRROR) ?? Vector3.Zero(),
      halfSize: box?.extendSize ?? Vector3.Zero(),
    };
  });
  return {
    shapes,
    levels: new LevelsOfDetail({ vertices: new Float32Array(vertices), indices: new Uint16Array(indices) }),
  };
}

function appendMesh(mesh: Mesh, joint: number, vertices: number[], indices: number[]): void {
  const finishes = Object.values(FINISHES);
  const positions = mesh.getVerticesData('position') ?? [];
  const colours = mesh.getVerticesData('color') ?? [];
  const corners = trianglesOf(mesh.getIndices() ?? []);
  const normals: number[] = [];
  VertexData.ComputeNormals(positions, corners, normals, { useRightHandedSystem: true });
  for (const corner of corners) indices.push(vertices.length / VERTEX.size + corner);
  for (let at = 0, rgba = 0; at < positions.length; at += 3, rgba += 4) {
    const { metal, glow, tint, round } = finishes[Math.round(colours[rgba + 3] * 255)];
    vertices.push(-positions[at], positions[at + 1], positions[at + 2]);
    vertices.push(-normals[at], normals[at + 1], normals[at + 2], 0);
    vertices.push(colours[rgba], colours[rgba + 1], colours[rgba + 2], joint, metal, glow, tint, round);
  }
}

export async function readScripted(bytes: Uint8Array, scene: Scene): Promise<ScriptedModel[]> {
  const container = await LoadAssetContainerAsync(bytes, scene, {
    pluginExtension: '.glb',
    pluginOptions: { gltf: { skipMaterials: true, createInstances: false } },
  });
  const models = container.rootNodes[0].getChildren<TransformNode>().map(readModel);
  container.dispose();
  return models;
}

/** The models in one file, which is named without its `.glb`. */
export async function loadModelFile(context: ViewContext, batch: ModelBatch, name: string): Promise<Model[]> {
  const url = URLS[`./${name}.glb`];
  let scripted = scriptedFiles.get(url);
  if (!scripted) {
    const bytes = new Uint8Array(await Tools.LoadFileAsync(url));
    if (!isScripted(bytes)) {
      const { importModel } = await import('./imported-model.ts');
      return [await importModel(context, name, bytes)];
    }
    scriptedFiles.set(url, (scripted = await readScripted(bytes, context.scene)));
  }
  return scripted.map(
    ({ shapes, levels }) => new Model(shapes, (model, shading) => batch.add(levels, model, shading)),
  );
}

export async function loadModels(context: ViewContext, batch: ModelBatch): Promise<Record<string, Model>> {
  // The hunter's figure is fetched by whoever shows it.
  const needless = needlessFiles(context.world.maze).add('hunter');
  const models = await Promise.all(
    Object.keys(URLS)
      .map((path) => path.slice('./'.length, -'.glb'.length))
      .filter((name) => !needless.has(name))
      .map((name) => loadModelFile(context, batch, name)),
  );
  return Object.fromEntries(models.flat().map((model) => [model.joints[0].name, model]));
}
